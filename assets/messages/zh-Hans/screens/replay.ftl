replay-deal-again = 重玩此局
replay-impossible = 本局无法回放
replay-controls = 回放
replay-back = 后退一步
replay-on = 前进一步
replay-play = 播放
replay-pause = 暂停
replay-speed = 速度
replay-speed-choice = { $factor }×
replay-slider = 步骤
replay-place-spoken = 第{ $move }步，共{ $total }步
replay-place = 第<b>{ $move }</b>/{ $total }步
replay-origin =
    { $origin ->
       *[automatic] 自动
        [hinted] 按提示
        [solver] 求解器
    }
