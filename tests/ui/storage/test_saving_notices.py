from tests.stored import finished_record


def test_the_person_is_told_which_folder_takes_no_match(launch, tmp_path):
    (tmp_path / "history").touch()
    app = launch(language="en")
    app.matches.make_current(finished_record())
    assert app.window.notice.isVisible()
    assert "history" in app.window.notice.text()
