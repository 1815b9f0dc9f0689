import re


class Tab:
    """An open page, asking and posting as its script would."""

    def __init__(self, table, who, url):
        self.table, self.client, self.url = table, table.client(who), url
        page = self.client.get(url).text
        self.revision = re.search(r'<body[^>]* data-revision="(\d+)"', page)[1]
        self.present = re.search(r'data-present="([^"]*)"', page)[1]

    def send(self, method, url, data=None):
        headers = {
            "HX-Request": "true",
            "HX-Current-URL": f"http://testserver{self.url}",
            "Forge-Revision": self.revision,
            "Forge-Present": self.present,
        }
        response = getattr(self.client, method)(url, data, headers=headers)
        self.revision = response.get("Forge-Revision", self.revision)
        self.present = response.get("Forge-Present", self.present)
        return response

    def poll(self):
        return self.send("get", self.table.url("campaigns:poll"))


def swapped(response):
    return set(re.findall(r'hx-swap-oob="\w+:#([\w-]+)"', response.text))
