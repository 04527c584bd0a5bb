"""The GM's machines, each with a clone and a secrets folder of its own."""

from PIL import Image

from tests.machine.player import Player


class Machine(Player):
    @property
    def folder(self):
        return self.home / "secrets" / self.campaign.settings.id

    @property
    def branch(self):
        return f"journal-backup-{self.campaign.settings.id}"

    @property
    def log(self):
        return (self.folder / "secrets.yaml").read_text()

    def kept(self):
        return {path.relative_to(self.folder): path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def pictures(self):
        return {path.name: path.read_bytes() for path in self.folder.glob("images/*")}

    def rewrite(self, old, new):
        assert old in self.log
        (self.folder / "secrets.yaml").write_text(self.log.replace(old, new))

    def add_picture(self, name, colour):
        Image.new("RGB", (8, 8), colour).save(path := self.home / "portrait.png")
        self.run("person", name, "--secret", "--image", path)

    def fails(self, line):
        before, result = self.kept(), self.call(line)
        assert result.exit_code == 1, result.output
        assert self.kept() == before
        return result.output

    def push_files(self, files):
        """What anyone who may push can do to the branch."""
        branch = self.branch
        self.git("fetch", "--quiet")
        self.git("switch", "--quiet", "--detach", f"origin/{branch}")
        for name, data in files.items():
            (self.root / name).write_bytes(data)
        self.git("add", *files)
        self.git("commit", "--quiet", "-m", "Update")
        self.git("push", "--quiet", "origin", f"HEAD:{branch}")
        self.git("switch", "--quiet", "main")


def settle(one, other):
    for machine in (one, other, one):
        machine.run("sync")
    assert one.log == other.log and one.pictures() == other.pictures()
