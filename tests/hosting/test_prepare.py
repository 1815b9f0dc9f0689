from forge.hosting import prepare


def test_missing_content_is_reported_and_does_not_stop_the_start(db, monkeypatch):
    def offline(report):
        report("No signal.")
        return False

    monkeypatch.setattr(prepare, "ensure_default_pack", offline)
    lines = []

    prepare.prepare(lines.append)

    assert lines == ["No signal."]
