backup-refused = { $cause }未做任何更改。
backup-is-empty = 此文件是空的。
backup-not-ours = 此文件不是Baize的备份。
backup-too-large = 此文件超过了备份的大小上限{ $megabytes } MB。
backup-newer-format = 此备份来自较新版本的Baize，格式版本为{ $version }。请更新Baize后再导入。
backup-newer-game = 此备份来自较新版本的Baize，含有“{ $game }”的对局。请更新Baize后再导入。
backup-newer-content = 此备份来自较新版本的Baize，含有当前版本无法读取的内容。请更新Baize后再导入。
backup-damaged = 此备份已损坏。{ $cause }
backup-cut-short = 文件不完整，或末尾有多余内容。
backup-not-json = 文件不是有效的JSON。
backup-not-json-at = 文件第{ $line }行不是有效的JSON。
backup-without-version = 文件未注明版本。
backup-without-content = 文件内容缺失。
backup-bad-checksum = 文件内容与校验和不符。
backup-unreadable-part =
    { $part ->
        [settings] 其中的设置缺失或无法读取。
        [pictures] 其中的图片无法读取。
        [favourites] 其中的收藏缺失或无法读取。
        [recent] 其中最近玩过的游戏列表缺失或无法读取。
        [ownGames] 其中的自创游戏无法读取。
        [lessons] 其中的已学教程列表无法读取。
        [daily] 其中的挑战日历缺失或无法读取。
        [assistedDeals] 其中经求解器辅助的牌局列表无法读取。
        [gamesInProgress] 其中进行中的对局缺失或无法读取。
        [setAside] 其中搁置的对局无法读取。
        [reviews] 其中的复盘无法读取。
       *[results] 其中的历史对局缺失或无法读取。
    }
backup-unreadable-result = 第{ $number }条战绩无法读取。
backup-unplayable-result = 第{ $number }条战绩：{ $cause }
backup-unplayable-game = 其中未完成的“{ $game }”对局不符合规则。
