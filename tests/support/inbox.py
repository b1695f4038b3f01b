"""Reading the inbox as staff do."""

import re


def listed(staff, **query):
    return re.findall(r'<li id="row-([\w-]+)"', staff.get("/staff", params=query).raise_for_status().text)


def ask_for_person(chat):
    chat.api.post(f"/conversations/{chat.id}/person").raise_for_status()
    return chat
