# Model-written. The English folder explains the keys.
opening: 嗯 | 首先
anywhere: 用户 | 顾客 | 客户
