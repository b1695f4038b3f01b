# How exports write currencies.
# Babel's locales whose signs, and whose names, stand for a currency anywhere.
signs_of: [en, zh]
names_of: [zh]
# What signs mean at home. Babel knows that too, but only by loading every locale, which takes 100 MB.
at_home:
  $: [USD, ARS, AUD, BRL, CAD, CLP, COP, HKD, MXN, NZD, SGD, TWD, UYU, XCD]
  ¥: [CNY, JPY]
  元: [CNY, HKD, TWD]
  KR: [DKK, ISK, NOK, SEK]
  RS: [INR, LKR, NPR, PKR]
only: {RMB: CNY, NTD: TWD, 円: JPY, C$: CAD, S$: SGD, ZŁ: PLN, KČ: CZK, FT: HUF, RM: MYR, RP: IDR, R: ZAR,
  ₽: RUB, ฿: THB, ₺: TRY, ₴: UAH, ₦: NGN}
usually: {元: CNY}
