from pathlib import Path

from ui.storage.atomic import write_atomically


def test_a_file_held_for_a_moment_is_still_replaced(tmp_path, monkeypatch):
    refusals, real = [PermissionError(), PermissionError()], Path.replace

    def held(draft, path):
        if refusals:
            raise refusals.pop()
        return real(draft, path)

    monkeypatch.setattr(Path, "replace", held)
    write_atomically(tmp_path / "a", b"new")
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [("a", b"new")]
