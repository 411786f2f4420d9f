solver-failed = 求解器未得出结果就停止了。
solver-failed-because = 求解器未得出结果就停止了。{ $cause }
solver-thread-ended = 它的线程已结束。
solver-closing = Baize正在关闭。
