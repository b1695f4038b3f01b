"""Kuaidi100 and 17TRACK on loopback, each holding its caller to its limits."""

import asyncio
import hashlib
import json
import re
import time
from datetime import timedelta, timezone

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse

CUSTOMER, KEY = "ACCOUNT", "carrier-key"
_CHINA = timezone(timedelta(hours=8))


class FakeCarriers:
    def __init__(self):
        self.parcels = {}  # by number: its events, oldest first, and whether the last is its delivery
        self.asked, self.registered, self.calls, self.faults = [], set(), [], []
        self.delay, self.most_a_second = 0, 3
        self.quota, self.daily_limit = 100, 0  # zero for none
        self.used_today = 0
        self.barred = None  # 17TRACK's code for why nobody is let in
        self.rejects = {}  # by number: the code that it is turned away with
        self.app = FastAPI()
        self.app.post("/poll/query.do")(self._kuaidi100)
        self.app.post("/track/v2.4/{action}")(self._track17)

    def settings(self, url, *services):
        every = {
            "kuaidi100": {"kuaidi100_url": url, "kuaidi100_customer": CUSTOMER, "kuaidi100_key": KEY},
            "track17": {"track17_url": url, "track17_key": KEY},
        }
        return {name: value for service in services for name, value in every[service].items()}

    def knows(self, number, *events, delivered=False):
        self.parcels[number] = events, delivered
        self.registered.add(number)

    async def _kuaidi100(self, request: Request):
        form = await request.form()
        if form["sign"] != hashlib.md5((form["param"] + KEY + CUSTOMER).encode()).hexdigest().upper():
            return {"result": False, "returnCode": "503", "message": "验证签名失败"}
        if not self.quota:
            return {"result": False, "returnCode": "601", "message": "key已过期"}
        param = json.loads(form["param"])
        self.asked.append(("kuaidi100", param["num"]))
        await asyncio.sleep(self.delay)
        if param["com"] not in ("shunfeng", "yuantong"):
            return {"result": False, "returnCode": "400", "message": "找不到对应公司"}
        if param["com"] == "shunfeng" and not param.get("phone", "").endswith("5678"):
            return {"result": False, "returnCode": "408", "message": "验证码错误"}
        if code := self.rejects.get(param["num"]):
            return {"result": False, "returnCode": code, "message": "失败"}
        if param["num"] not in self.parcels:
            return {"result": False, "returnCode": "500", "message": "查询无结果"}
        events, delivered = self.parcels[param["num"]]
        data = [
            {"time": f"{at.astimezone(_CHINA):%Y-%m-%d %H:%M:%S}", "context": text} for at, text in events
        ]
        return {"status": "200", "state": "3" if delivered else "0", "data": data[::-1]}

    async def _track17(self, request: Request, action: str):
        if code := -18010002 if request.headers.get("17token") != KEY else self.barred:
            return JSONResponse({"code": 401, "data": {"errors": [{"code": code}]}}, 401)
        numbers = [entry["number"] for entry in await request.json()]
        self.calls.append(time.monotonic())
        if len(numbers) > 40 or sum(at > time.monotonic() - 1 for at in self.calls) > self.most_a_second:
            self.faults.append(f"{len(numbers)} numbers in call {len(self.calls)}")
            return JSONResponse({}, 429)
        if action == "getquota":
            use = {"today_used": self.used_today, "max_track_daily": self.daily_limit}
            return {"code": 0, "data": {"quota_remain": self.quota} | use}
        if action == "register":
            codes = {number: self._register(number) for number in numbers}
            accepted = [{"number": n} for n, code in codes.items() if not code]
            rejected = [{"number": n, "error": {"code": code}} for n, code in codes.items() if code]
            return {"code": 0, "data": {"accepted": accepted, "rejected": rejected}}
        assert action == "gettrackinfo"
        self.asked += [("track17", number) for number in numbers]
        await asyncio.sleep(self.delay)
        accepted = [{"number": n, "track_info": self._info(n)} for n in numbers if n in self.registered]
        rejected = [{"number": n, "error": {"code": -18019902}} for n in numbers if n not in self.registered]
        return {"code": 0, "data": {"accepted": accepted, "rejected": rejected}}

    def _register(self, number):
        """The code that it is rejected with, if it is."""
        if number in self.registered:
            return -18019901
        if not re.fullmatch(r"[A-Za-z0-9-]{5,50}", number):
            return -18010012
        if number in self.rejects:
            return self.rejects[number]
        if not self.quota:
            return -18019908
        if 0 < self.daily_limit <= self.used_today:
            return -18019907
        self.registered.add(number)
        self.quota, self.used_today = self.quota - 1, self.used_today + 1
        return None

    def _info(self, number):
        known, delivered = self.parcels.get(number, ((), False))
        events = [{"time_utc": at and at.isoformat(), "description": text} for at, text in known[::-1]]
        if delivered:
            events[0] |= {"stage": "Delivered", "sub_status": "Delivered_Other"}
        return {
            "latest_status": {"status": "Delivered" if delivered else "InTransit" if events else "NotFound"},
            "time_metrics": {"estimated_delivery_date": {"source": "17TRACK", "to": "2030-01-01T00:00:00Z"}},
            "tracking": {"providers": [{"events": events}]},
        }
