"""What the tests of an import's privacy share."""

RED, BLUE = (200, 0, 0), (0, 0, 200)
OPEN = {"Sessions/Session 1.md": "We met [[Maro]].", "People/Maro.md": "A ferryman."}


def leaks(vault, folder="."):
    vault.site()
    files = vault.table.files(folder).items()
    return [name for name, data in files if b"zzq" in data.lower() or "zzq" in name.lower()]
