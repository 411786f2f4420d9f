call-unknown = 没有此调用。
call-malformed = 对{ $call }的调用有误：{ $cause }
call-crashed = Baize出现故障：{ $cause }
