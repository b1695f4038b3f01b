"""What Deskhand sends out: notices to staff's destinations, mail, text messages and signed webhooks."""


class NotSent(Exception):
    pass
