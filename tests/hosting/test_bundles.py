import re

import pytest
from django.conf import settings

from forge.hosting import bundles, js_modules

STATIC = settings.FILES_DIR / "static"


def named_by_templates(kind):
    text = "".join(f.read_text("utf-8") for f in (settings.FILES_DIR / "templates").rglob("*.html"))
    return {STATIC / name for name in re.findall(rf"static '({kind}/[^']+)'", text)}


def fetch(client, name):
    return client.get(f"/static/{name}").getvalue().decode()


def test_every_stylesheet_is_in_a_bundle_unless_it_is_for_one_kind_of_paper():
    linked = named_by_templates("css")
    imported = {
        file.parent / name
        for file in linked
        for name in re.findall(r'@import "(.+?)"', file.read_text("utf-8"))
    }

    assert linked | imported == set(STATIC.glob("css/**/*.css"))
    assert not linked & imported


def test_every_module_is_reached_and_none_of_a_live_page_is_loaded_apart_from_its_bundle():
    named = named_by_templates("js")
    every = set(STATIC.glob("js/*.js"))
    text = "".join(module.read_text("utf-8") for module in every)
    named |= {STATIC / "js" / name for name in re.findall(r'import\("\./([\w-]+\.js)"\)', text)}
    live = set(js_modules.in_order(STATIC / "js/live.js"))

    assert {module for entry in named for module in js_modules.in_order(entry)} == every
    for entry in named:
        if bundles.is_bundle(entry.name):
            assert bundles.joined(entry)
        else:
            assert not live & set(js_modules.in_order(entry)), f"{entry.name} belongs in a bundle"


def test_a_bundle_is_served_joined_and_as_its_source_while_debugging(client, settings):
    styles, script = fetch(client, "css/site.bundle.css"), fetch(client, "js/live.bundle.js")
    assert "@import" not in styles
    assert styles.index("--ember:") < styles.index(".masthead{")
    assert 'import"' not in script
    assert script.count("htmx.defineExtension") == 1

    settings.DEBUG = True
    assert '@import "tokens.css";' in fetch(client, "css/site.bundle.css")


def test_modules_keep_their_own_names_and_run_once_each_in_order(browse, tmp_path):
    sources = {
        "dice.js": 'const name = "dice";\nran.push(name);\nexport const sides = 6 // a d6',
        "roll.js": 'import { sides } from "./dice.js";\nconst name = "roll";\nran.push(name);\n'
        "export function roll() { return `a  ${sides}`; }",
        "main.js": 'import {\n  roll as cast,\n} from "./roll.js";\nimport "./dice.js";\n'
        "ran.push(cast());",
    }
    for name, source in sources.items():
        (tmp_path / name).write_text(source)

    ran = browse().evaluate(
        f"() => {{ const ran = []; {bundles.joined(tmp_path / 'main.js')}; return ran; }}"
    )

    assert ran == ["dice", "roll", "a  6"]


@pytest.mark.parametrize(
    "source",
    [
        "export let count = 0;",
        "export default 6;",
        'import * as dice from "./dice.js";',
        'import "./main.js";',
        "await ready();",
        "const text = `a ${b ? `c d` : e}`;",
    ],
)
def test_what_would_change_its_meaning_once_joined_is_refused(tmp_path, source):
    (tmp_path / "main.js").write_text(source)

    with pytest.raises(js_modules.CannotJoin, match=r"main\.js"):
        js_modules.join(tmp_path / "main.js")
