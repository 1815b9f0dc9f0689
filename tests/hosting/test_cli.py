import socket

import pytest

from tests.hosting.command import forge


def assert_refused(result, words):
    [line] = (result.stdout + result.stderr).splitlines()
    assert words in line
    assert result.returncode == 1


@pytest.mark.parametrize("command", ["serve", "migrate"])
def test_an_unusable_data_folder_gets_one_line(tmp_path, command):
    (tmp_path / "file").touch()

    assert_refused(forge(tmp_path / "file" / "data", command), "Can't use the data folder")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("FORGE_OPEN_SIGNUP", "perhaps"),
        ("FORGE_SECRET_KEY", "short"),
        ("FORGE_DEBUG", "true"),
        ("DATABASE_URL", "nonsense"),
    ],
)
def test_a_bad_setting_gets_one_line(tmp_path, name, value):
    assert_refused(forge(tmp_path, "serve", **{name: value}), name)


@pytest.mark.parametrize(("option", "value"), [("--port", "70000"), ("--workers", "0")])
def test_a_bad_option_gets_one_line(tmp_path, option, value):
    assert_refused(forge(tmp_path, "serve", option, value), option)


def test_a_busy_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]

        assert_refused(forge(tmp_path, "serve", "--port", str(port)), f"Port {port} is in use")


def test_a_damaged_database_gets_one_line(tmp_path):
    (tmp_path / "forge.sqlite3").write_text("These are not the pages of a database.")

    assert_refused(forge(tmp_path, "migrate"), "Can't use the database")


def test_help_writes_nothing(tmp_path):
    result = forge(tmp_path / "data", "--help")

    assert "serve" in result.stdout.split()
    assert not (tmp_path / "data").exists()


def test_an_https_public_url_passes_djangos_deployment_checks(tmp_path):
    arguments = ["check", "--deploy", "--fail-level", "WARNING"]

    result = forge(tmp_path, *arguments, FORGE_PUBLIC_URL="https://forge.example.com")

    assert (result.returncode, result.stderr) == (0, "")
