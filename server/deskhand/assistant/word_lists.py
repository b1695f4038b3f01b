"""The words that `yes_no` knows, by language and by the part that they play. Model-written.

Commas part the phrases, and a phrase may play several parts. Case and apostrophes make no difference. The
longest phrase wins, so one listed as `neutral` hides the shorter ones in it: "no idea" is not a "no".

    yes, ok, thanks   an explicit agreement, a mere acknowledgement, and thanks or other closing words
    confirm           a yes that can only be about a card
    filler, subject   add nothing to an answer
    pause             adds nothing to a refusal, but spoils an agreement: "ok, wait"
    no                a whole refusal, where it opens a clause
    not               refuses the deed that follows it, across any `bridge` words. Alone it is a no
    undo              likewise, as in "cancel the refund"
    leave             gives a request up
    doubt             gives it up, unless it is the reason for a return or a part of one
    wanted            wants the goods after all, which refuses a cancellation
    unwanted          a no that, after other words, is said of the goods
    all               means every card
    refund, cancel, address, exchange   the deeds. `deed` names one without saying which
    wants, can        what makes a request of a deed, outright or politely
    ask, how, if      a question, one that seeks knowledge, and a supposition
    opener            a `how`, as a clause's first word
    general           makes a polite question one about the rules
    fails             a complaint that something did not happen, which refuses nothing
    else, why         in the desk's own question: "anything else?" and "what is the reason?"
"""

WORD_LISTS = {
    "en": {
        "yes": """yes, yeah, yea, yep, yup, y, go ahead, go for it, do it, do that, please do, proceed,
            go through with it, correct, that's right, absolutely, definitely, of course""",
        "confirm": "confirm, confirmed, i confirm, confirm it",
        "ok": """ok, okay, okey, okie, okk, k, kk, sure, alright, all right, sounds good, 👌, 👍, ✅""",
        "thanks": """thanks, thank you, thank u, thankyou, thx, ty, tks, ta, cheers, many thanks, appreciated,
            appreciate it, for your help, for the help, for the info, bye, goodbye, that's all, got it, i see,
            noted, understood, great, perfect, good, cool, nice, fine, that's fine, 🙏""",
        "filler": """please, pls, plz, then, now, so, much, very, a lot, and, well, oh, ah, actually, just,
            i said, after all, no problem, no problems, no worries, not a problem, 😊, 🙂, 😀, 😄, ☺, ❤""",
        "subject": "it, that, this, the order",
        "pause": """wait, hold on, hang on, but, though, anyway, um, uh, erm, hm, hmm, hmmm, sorry, i think,
            for now, it's fine, it's ok, that's ok, hi, hello""",
        "no": """no, nope, nah, naw, noo, nooo, n, not now, not yet, not today, not really, not anymore,
            not any more, no need, no way, absolutely not, definitely not, of course not, maybe later,
            no refund, no return, i'm good, i'll pass, 👎, ❌""",
        "not": """not, don't, do not, no longer, no need, i won't, i will not, needn't, never, stop,
            didn't mean, didn't want, didn't ask, did not mean, did not want, did not ask""",
        "undo": "cancel, withdraw, undo, stop, take back, drop, skip, scrap, forget, decline, dismiss, abort",
        "bridge": """want, need, wish, wanna, to, for, a, an, the, my, that, this, any, you, i, think, really,
            going, gonna, be, about, with, after, asking for, trying, worry, ask, meant, planning""",
        "leave": """never mind, nevermind, nvm, forget it, forget that, forget about it, don't bother,
            don't worry about it, leave it, leave them, leave that, leave the, leave my, leave things,
            leave everything, let it be, keep it, keep them, keeping it, keeping them, hang on to,
            hold on to, hold onto, stick with, live with it, rather not, better not, let's not, scrap that,
            scratch that, hold off, decided against, think about it, think it over, works now,
            working now, works again, working again, fixed it, no to, rather you didn't, prefer not,
            disregard""",
        "doubt": """keep, keeping, changed my mind, change of mind, change my mind, change of heart,
            second thought, second thoughts, reconsidered, not needed, no longer needed, not necessary""",
        "wanted": "still want, still need, do want, do need, ship it, send it anyway, send it out",
        "all": "all, both, neither, none, either, them, everything",
        "refund": """refund, refund me, refunding, it refunded, return, returning, money back, send it back,
            sending it back, send them back, send back""",
        "cancel": """cancel, cancel the order, cancel my order, cancelling, canceling, cancellation,
            it cancelled, it canceled, stop the order""",
        "address": "change, changing, change the address, redirect",
        "exchange": "exchange, exchanging, swap, swapping, change",
        "deed": """request, offer, replace, replacement, instead, update, switch, send it to, ship it to,
            deliver it to, reimburse, process""",
        "wants": "want, wanna, need, i'd like, would like, please, pls, give me, let's, go ahead, just",
        "can": """can i, can you, can u, can we, could i, could you, may i, would you, will you, can it,
            can this, can the, can my, is it possible, would it be possible, any chance, wondering if i could,
            wondering if you could, wondering if i can, how about, what about, way i can, is it too late to,
            is it ok to, is it ok if i, is there any way, is there any chance, would you mind,
            do you mind, am i able to, could the, could my, could it, could this, could we""",
        "ask": "?",
        "how": """how do, how can, how could, how should, how would, how to, how does, how long, how much do,
            how come, what do, what can, what should, what happens, what's the, what is the, why is, why does,
            why do, when will, where do, do i need, do i have, do i get, do you, should i, is it normal,
            is that normal, is this normal, is it safe, am i allowed, would i, will i, tell me,
            explain, to know, wondering, curious, question, tips, advice, a way to, policy, help me fix,
            help me stop, why, whether, any idea""",
        "opener": "how, what, what's, why, when's, where, where's, who, which, is, are, does, should, would",
        "if": """if, in case, suppose, supposing, hypothetically, assuming, let's say, in the event, were to,
            should it, in future, in the future""",
        "general": """after, once, when, without, later, ever, usually, normally, generally, in general,
            an order, orders, an item, items, things, something, anything, products,
            charge, fee, cost, postage""",
        "fails": """can't, cannot, can not, couldn't, won't, will not, didn't, did not, haven't, have not,
            hasn't, has not, doesn't, does not, still no, still not""",
        "else": "anything else, something else, anything i can, what do you need, how can i help",
        "why": "why, reason, changed your mind, no longer, what's wrong, what is wrong, what went wrong",
        "neutral": """no idea, no one, no rush, no hurry, no doubt, no clue, no news, no update, no updates,
            no tracking, no reason, no matter, keep me, no more, keep the receipt,
            leave it at, leave it with, leave it outside, leave the parcel, leave the package, if possible,
            if you can, if you could, if that's ok, if not, know if, sure if, as if, even if, if it hasn't,
            if it has not, if it's not too late, can you help, can you help me, could you help, not sure,
            that's why, which is why, this is why""",
    },
    "zh": {
        "yes": """是, 是的, 对, 对的, 没错, 确定, 同意, 要的, 就这么办, 办吧, 办理, 提交, 继续""",
        "confirm": "确认",
        "ok": """好, 好的, 好嘞, 好滴, 好哒, 可以, 可以的, 行, 没问题, 就这样, 嗯, 恩""",
        "thanks": """谢, 谢谢你, 谢谢您, 多谢, 感谢, 非常感谢, 辛苦, 辛苦你, 辛苦您, 麻烦了, 麻烦你, 麻烦您,
            有劳, 再见, 拜拜, 知道了, 明白, 收到, 了解, 不错""",
        "filler": "请, 那, 就, 帮我, 麻烦, 吧, 啊, 呀, 哦, 噢, 了, 啦, 哈, 呢, 的, 亲",
        "subject": "我, 订单",
        "pause": """额, 呃, 唉, 哎, 还是, 先, 暂时, 都, 等等, 等下, 等一下, 不好意思, 抱歉, 对不起, 对了,
            没事, 你好, 您好, 请问, 但是, 不过""",
        "no": """不了, 不用了, 不要了, 不必了, 不需要了, 别了, 免了, 否, 不行, 不可以, 不好, 不对, 拒绝""",
        "not": """不, 别, 不用, 不要, 不想, 不必, 不需要, 不是, 无需, 没必要, 不打算, 暂不, 甭,
            没想, 没打算, 没说, 没让""",
        "undo": "取消, 撤销, 撤回, 放弃, 停止",
        "bridge": "再, 要, 想, 帮我, 给我, 申请, 这个, 这次, 这笔, 我的, 去, 你, 你们",
        "leave": """算了, 作罢, 就不用了, 再想想, 再考虑, 考虑一下, 再说吧, 凑合, 将就, 保持原样, 维持原样,
            不麻烦, 不折腾, 别麻烦, 当我没说, 继续用, 接着用, 又好了, 又能用了, 修好了, 留着吧, 留下吧""",
        "doubt": """留着, 留下, 保留, 自己留, 改主意, 改变主意, 反悔, 还要的, 还是要的, 照常""",
        "wanted": "还要, 还想要, 给我发, 发货吧, 正常发, 继续发, 继续发货, 赶紧发",
        "unwanted": "不要了, 不需要了",
        "all": "都, 全部",
        "refund": "退, 退款, 退货, 退钱, 退掉",
        "cancel": "取消, 取消订单, 撤单, 退单",
        "address": "改, 修改, 改地址, 修改地址",
        "exchange": "换, 换货, 改",
        "deed": "申请, 补发, 转寄, 寄到, 处理, 办, 弄",
        "wants": "我要, 我想, 想要, 要求, 申请, 帮我, 给我, 请, 麻烦, 麻烦你, 麻烦您, 把, 吧, 直接, 只",
        "can": "能, 可以, 能不能, 可不可以, 能否, 可否, 行吗, 好吗, 行不行, 好不好",
        "ask": "吗, 么, 能不能, 可不可以, 能否, 可否, 行吗, 好吗, 行不行, 好不好",
        "how": """怎么, 怎样, 如何, 咋, 为什么, 为啥, 是什么, 什么原因, 什么时候, 什么条件, 多久, 多少, 几天,
            哪, 谁, 是不是, 是否, 会不会, 要不要, 退不退, 正常吗, 正常么, 正常现象, 有没有, 办法, 支持, 政策,
            规则, 流程, 想知道, 了解一下, 咨询""",
        "if": "如果, 要是, 万一, 假如, 假设, 假使, 倘若, 若, 的话, 一旦, 以后, 将来, 到时候",
        "general": "一般, 通常, 后, 之后, 过了, 超过, 拆封, 拆了, 用过, 你们, 手续费, 收费, 免费",
        "fails": """还不, 一直不, 不能, 不给, 再不, 不退款就, 不退钱就, 不退就, 退不了, 取消不了, 改不了,
            换不了""",
        "else": "还有什么, 还有其他, 还有别的, 其他问题, 其他需要, 什么帮助, 什么可以帮",
        "why": "原因, 为什么, 理由, 不想要了, 什么问题",
        "neutral": """不确定, 不了解,
            不用谢了, 不想要了, 算了一下, 算了下, 算了算, 可以的话, 方便的话,
            如果可以, 如果方便, 如果还没发货, 如果没发货, 没发货的话, 主要是, 什么, 这么, 那么, 不怎么,
            没怎么, 是吧, 对吧, 可能, 功能, 性能, 然后, 最后, 售后, 把手, 确认收货, 留下了""",
    },
}
