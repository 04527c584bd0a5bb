"""What anyone can ask for. Each command is declared once, and the terminal and JSON are derived from that.

To add one, subclass `Command` in a module here, and list it below. A game lists its own in `Game.commands`.
A module is imported only when one of its commands is used, so that a roll starts fast.
"""

# By the section of `journal --help`: each command's name, and where it is declared.
SECTIONS = {
    "Campaign": {"session": ".sessions:OpenSession", "recap": ".sessions:Recap", "diary": ".sessions:Diary"},
    "Story": {
        "narrate": ".narration:Narrate",
        "scene": ".narration:BeginScene",
        "person": ".subjects:DescribePerson",
        "add": ".subjects:AddSubject",
        "thread": ".subjects:FollowThread",
        "handout": ".subjects:HandOut",
        "note": ".cast:AddNote",
        "relate": ".cast:Relate",
        "item": ".cast:ChangeItems",
        "count": ".counts:ChangeCount",
        "clock": ".counts:TickClock",
        "vow": ".vows:Vows",
        "vow offer": ".vows:Offer",
        "vow accept": ".vows:Accept",
        "vow reject": ".vows:Reject",
        "vow keep": ".vows:Keep",
        "vow break": ".vows:Break",
        "rename": ".naming:GiveName",
    },
    "Chance": {"ask": ".oracles:Ask", "draw": ".oracles:DrawFromTable"},
    "World": {
        "map": ".places:Maps",
        "map image": ".places:UseMapImage",
        "map scale": ".places:SetScale",
        "place": ".places:DescribePlace",
        "travel": ".places:GoTo",
        "day": ".calendar:PassDays",
        "calendar": ".calendar:SetCalendar",
        "reveal": ".reveal:Reveal",
        "whisper": ".reveal:SendWhisper",
    },
    "Mending": {
        "undo": ".corrections:Undo",
        "amend": ".corrections:AmendEvent",
        "move": ".moving:Move",
        "same": ".naming:Join",
        "rule": ".corrections:Rule",
    },
}

# Other ways to say a command, as patterns. A group called `who` must name someone. Games add `Game.phrases`.
PHRASES = {
    r"(?:go|goto|we go|we travel)(?: to)? (?P<who>.+)": r"travel \g<who>",
    r"(?-i:(?:we )?(?:go|travel) to) ([^\s,]+(?: [^\s,]+){0,2})": r"travel \1",
    r"(?:new scene|scene):? (.+)": r"scene \1",
    r"(?P<who>.+?) rolls ?(.*)": r"roll \g<who> \2",
    r"(?:sheet|show) (?P<who>.+)": r"status \g<who>",
    r"oops": "undo",
}
