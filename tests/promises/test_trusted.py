from banrye.base.home.trust import is_trusted, trust
from tests.support import written


def test_a_yes_covers_its_folder_alone(tmp_path):
    trust(tmp_path / "스터디")
    names = ("스터디", "스터디/kim", "스터디2", ".")
    assert [is_trusted(tmp_path / name) for name in names] == [True, True, False, False]


def test_a_newer_or_damaged_list_trusts_nothing_and_is_kept(home, tmp_path):
    root = tmp_path.anchor.replace("\\", "/")
    for text in (f'{{"version": 2, "folders": ["{root}"]}}', "{", '{"version": 1, "folders": [1]}'):
        stored = written(home, "data/trusted.json", text)
        trust(tmp_path)
        assert not is_trusted(tmp_path) and stored.read_text() == text
