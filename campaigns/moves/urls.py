from django.urls import URLPattern, URLResolver, include, path

from campaigns.moves.own_moves import views as own_moves
from campaigns.moves.views import abilities, at_hand, failure, history, oracles, outcomes, rolls

of_a_roll = [
    path("burn/", rolls.burn, name="burn"),
    path("reroll/", rolls.reroll, name="reroll"),
    path("replace/", rolls.replace, name="replace"),
    path("add/", rolls.add, name="add"),
    path("count-as/", rolls.count_as, name="count-as"),
    path("ability/", abilities.use, name="use-ability"),
    path("aided/", failure.answer_aided_miss, name="answer-aided-miss"),
]

of_a_lesson = [
    path("change-course/", failure.change_course, name="change-course"),
    path("make-it-right/", failure.make_it_right, name="make-it-right"),
    path("next-steps/", failure.ready_next_steps, name="ready-next-steps"),
    path("wrong-path/", failure.write_wrong_path, name="write-wrong-path"),
]

of_a_character: list[URLPattern | URLResolver] = [
    path("rolls/", rolls.roll, name="make-roll"),
    path("rolls/<id:roll_id>/", include(of_a_roll)),
    path("moves/", outcomes.make, name="make-move"),
    path("moves/<id:move_id>/", outcomes.take, name="take-outcome"),
    path("moves/<id:move_id>/told/", outcomes.tell, name="tell-in-story"),
    path("moves/told/", outcomes.tell_all, name="tell-all-in-story"),
    path("moves/pin/", at_hand.pin, name="pin"),
    path("failure/step/", failure.step_ticks, name="step-failure"),
    path("failure/set/", failure.set_ticks, name="set-failure"),
    path("lessons/", failure.learn, name="learn"),
    path("lessons/<id:lesson_id>/", include(of_a_lesson)),
]

app_name = "moves"
urlpatterns = [
    path("characters/<id:character_id>/", include(of_a_character)),
    path("clocks/<id:clock_id>/ask/", oracles.ask_about_clock, name="ask-about-clock"),
    path("own-moves/", own_moves.write, name="write-move"),
    path("own-moves/rewrite/", own_moves.rewrite, name="rewrite-move"),
    path("own-moves/remove/", own_moves.remove, name="remove-move"),
    path("dice/", at_hand.plain_dice, name="plain-dice"),
    path("dice/own/", at_hand.own_dice, name="own-dice"),
    path("rolls/", history.history, name="history"),
    path("rolls/<id:roll_id>/", history.roll, name="roll"),
]
