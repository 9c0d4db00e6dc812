"""Wordings that depend on which end of the row is number 1."""

import pytest

from tests.english.reading import assert_means, assert_not_read, make

PEOPLE = {"name": "Ida, Jon, Kit, Lou", "fruit": "fig, lime, pear, plum"}
QUEUE, RACE = "They wait in a queue.", "They ran a race."
STREET = "The shops are numbered 1 to 4 from east to west."


@pytest.mark.parametrize(
    ("noun", "setting", "text", "means"),
    [
        ("place", QUEUE, "Ida is at the front.", "<Ida> == 1"),
        ("place", QUEUE, "Ida isn't at the back of the queue.", "<Ida> != 4"),
        ("place", QUEUE, "Ida is further back than Jon.", "<Ida> > <Jon>"),
        ("place", QUEUE, "Only one person is ahead of Ida.", "<Ida> == 2"),
        ("place", "Place 1 is at the back.", "Ida is ahead of Jon.", "<Ida> > <Jon>"),
        ("place", "Place 1 is at the back.", "Ida is second from the front.", "<Ida> == 3"),
        ("seat", "Seat 1 is at the front.", "Ida is in the rear seat.", "<Ida> == 4"),
        ("place", RACE, "Ida won the race.", "<Ida> == 1"),
        ("place", RACE, "Ida didn't win.", "<Ida> != 1"),
        ("place", RACE, "Ida beat the fig eater.", "<Ida> < <fig>"),
        ("place", RACE, "Ida was beaten by Jon.", "<Ida> > <Jon>"),
        ("bunk", "Bunk 1 is at the top.", "Ida is directly above Jon.", "<Ida> + 1 == <Jon>"),
        ("bunk", "Bunk 1 is at the bottom.", "Ida is on top.", "<Ida> == 4"),
        ("bunk", "They run from 1 (top) to 4.", "Ida is beneath Jon.", "<Ida> > <Jon>"),
        ("shop", STREET, "Ida is west of Jon.", "<Ida> > <Jon>"),
        ("shop", STREET, "Ida is two shops east of Jon.", "<Ida> + 2 == <Jon>"),
        ("seat", "", "Ida is in one of the two middle seats.", "<Ida> == 2 or <Ida> == 3"),
        ("speaker", "", "Ida and Jon speak consecutively.", "abs(<Ida> - <Jon>) == 1"),
    ],
)
def test_a_direction_is_guessed_from_the_setting(noun, setting, text, means):
    grid = make(noun, **PEOPLE)
    assert_means(grid, text, means, setting=setting)


@pytest.mark.parametrize(
    ("noun", "setting", "text"),
    [
        ("house", "", "Ida is at the back."),
        ("house", "", "Ida is west of Jon."),
        ("house", "", "Ida and Jon arrived consecutively."),
        ("house", "A rating of 1 is the top mark.", "Ida is above Jon."),
        ("shop", STREET, "Ida is north of Jon."),
        ("lane", RACE, "Ida beat Jon."),
        ("lane", RACE, "Ida won the race."),
        ("place", RACE, "Ida beat Jon at chess."),
        ("place", QUEUE, "Ida beat Jon."),
        ("place", QUEUE, "Ida is at the back of Jon."),
        ("bunk", "Bunk 1 is not at the top.", "Ida is above Jon."),
        ("bunk", "Bunk 1 is at the top.", "Ida is not on top of Jon."),
    ],
)
def test_a_direction_is_never_read_from_the_setting(noun, setting, text):
    assert_not_read(make(noun, **PEOPLE), text, setting=setting)
