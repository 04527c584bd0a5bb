import json
import textwrap

import pytest
from PIL import Image

from journal.campaign.replay.history import History


class Vault:
    """A folder of notes, beside the table that imports it."""

    def __init__(self, root, table):
        self.root, self.table = root, table

    def write(self, files):
        """A colour in place of a text makes a picture."""
        for name, content in files.items():
            path = self.root / name
            path.parent.mkdir(parents=True, exist_ok=True)
            if isinstance(content, tuple):
                Image.new("RGB", (8, 8), content).save(path)
            else:
                path.write_text(textwrap.dedent(content).lstrip("\n"), encoding="utf-8")
        return self

    def bring(self, files=None, *flags):
        self.write(files or {})
        report = json.loads(self.table.run("import", self.root, "--json", *flags))
        if "--dry-run" not in flags:
            self.table.run("check")
        return report

    def site(self):
        self.table.run("build")
        files = self.table.files("site")
        return {name.rpartition("/")[2]: data.decode(errors="replace") for name, data in files.items()}

    def secrets(self):
        return (self.table.campaign.secrets_folder / "secrets.yaml").read_text(encoding="utf-8")

    def chapters(self):
        return {chapter.number: chapter for chapter in History(self.table.campaign).chapters()}

    def story(self, number):
        beats = self.chapters()[number].beats
        return [beat.fields.get("title") or beat.text for beat in beats if beat.type in ("scene", "narration")]

    def id_of(self, text):
        (found,) = (beat.id for chapter in self.chapters().values() for beat in chapter.beats if beat.text == text)
        return found

    def subject(self, name):
        return History(self.table.campaign).present().state.find(name)


@pytest.fixture
def vault(tmp_path, table):
    return Vault(tmp_path / "Salt Road", table)
