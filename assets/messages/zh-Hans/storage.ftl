storage-not-saving =
    { $cause ->
        [full] 磁盘已满，游戏进度无法保存。
        [read-only] 磁盘为只读，游戏进度无法保存。
        [unread] Baize无法读取{ $folder }中的数据，也不会覆盖它们，因此游戏进度无法保存。
       *[refused] Baize无法写入{ $folder }，游戏进度无法保存。
    }你可以继续玩，问题解决后会自动恢复保存。
storage-saving-again = 已恢复保存游戏进度。
storage-not-reading = Baize无法读取{ $folder }中的部分内容，有些对局和记录可能暂时缺失。Baize会继续尝试。
storage-reading-again = 你的文件已可正常读取。
storage-arrived = Baize已读到{ $folder }中的数据，并合并了你在此期间的游戏记录。
storage-rewritten = { $folder }中的文件不见了。Baize已重新写入现有的全部数据，但旧对局的回放可能缺失。
storage-damaged =
    { $fault ->
        [missing] 保存{ $title }的文件丢失了。
        [newer] 保存{ $title }的文件由较新版本的Baize写入。
       *[damaged] 保存{ $title }的文件已损坏。
    }{ $hasGoodCopy ->
        [true] 现已改用最近一份完好的副本。
       *[false] 没有完好的副本可供恢复。
    }{ $isKeptAside ->
        [true] Baize将此类文件留存在{ $folder }中。
       *[false] { "" }
    }
storage-bad-settings = 无法读取已保存的设置{ LIST($names, style: "narrow") }，已改用默认值。
file-own-picture = 自选图片
file-settings = 设置
file-library = 收藏和最近玩过的游戏
file-results = 某个月战绩
file-replays = 部分历史对局步骤
file-reviews = 部分历史对局复盘
file-game = “{ $game }”对局
file-daily-game = 每日挑战对局
file-brought-game = 导入牌局
file-daily = 每日挑战记录
file-assisted = 求解器辅助记录
file-deals = “{ $game }”有解牌局
file-window = 窗口大小和位置
