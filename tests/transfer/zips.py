import zipfile
from io import BytesIO


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := BytesIO(), "w", method) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return data.getvalue()
