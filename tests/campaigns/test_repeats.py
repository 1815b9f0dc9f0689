"""A request that is sent again gets the first one's answer."""


def test_a_repeat_opens_what_the_first_opened_unless_the_player_has_moved_on(table):
    kira = table.character()
    sheet = kira.get_absolute_url()
    live = {"HX-Request": "true", "HX-Current-URL": f"{sheet}?open=new_clock"}
    data = {"name": "Storm", "segments": 4, "token": "once", "next": f"{sheet}?open=new_clock"}

    def send(headers):
        return table.client(kira).post(table.url("tracks:start-clock"), data, headers=headers)

    for answer in (send(live), send(live)):
        assert (answer["HX-Replace-Url"], answer["Forge-Look-At"]) == (sheet, "clocks")
        assert "already done" not in answer.text
    assert "HX-Replace-Url" not in send({**live, "Forge-Moved-On": "true"})
    assert send({}).url == f"{sheet}#clocks"
    assert "already done" in table.page(kira)
    assert table.campaign.clocks.count() == 1
