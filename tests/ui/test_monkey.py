from tests.ui.monkey import Monkey


def test_the_table_settles_to_the_view_under_abuse(launch):
    monkey = Monkey(launch(size=(1024, 640)), seed=1)
    monkey.run(700)
    # How many events meet a moving card depends on how busy the machine is.
    assert monkey.tally["during motion"] > 10
    assert monkey.tally["wanderings"]
    assert monkey.tally["checks"] > 3
