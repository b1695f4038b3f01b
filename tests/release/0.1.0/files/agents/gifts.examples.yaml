wrapping:
  - can you gift wrap it with a ribbon
  - 可以用丝带包装成礼物吗
