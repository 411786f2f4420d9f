settings-looks = 牌桌与纸牌
settings-looks-picture = 当前纸牌与牌桌的效果
settings-felt = 牌桌
settings-felt-green = 绿色
settings-felt-blue = 蓝色
settings-felt-wine = 酒红
settings-felt-slate = 岩灰
settings-felt-sand = 沙色
settings-felt-walnut = 胡桃木
settings-felt-leather = 皮革
settings-felt-linen = 亚麻
settings-felt-damask = 锦缎
settings-felt-midnight = 午夜
settings-felt-own = 我的图片
settings-back = 牌背
settings-back-navy = 藏青
settings-back-crimson = 绯红
settings-back-forest = 森绿
settings-back-plum = 梅紫
settings-back-ink = 墨色
settings-back-deco = 装饰艺术
settings-back-engraved = 雕纹
settings-back-stars = 繁星
settings-back-tartan = 格纹
settings-back-tiles = 花砖
settings-back-blocks = 几何
settings-back-waves = 波浪
settings-back-orchard = 果园
settings-back-own = 我的图片
settings-faces = 牌面
settings-faces-classic = 经典
settings-faces-modern = 现代
settings-faces-large-print = 大字
settings-four-colours = 四色牌
settings-four-colours-help = 梅花为蓝色，方块为橙色，仍是两深两暖。
settings-letters = 牌上的字母
settings-dim = 调暗不能移动的牌
settings-dim-help = 被其他牌压住而不能动时，牌会变暗。
settings-dim-never = 从不
settings-dim-spider = 蜘蛛系列
settings-dim-always = 始终
settings-high-contrast = 系统已开启高对比度，牌桌一律显示为纯色。
settings-matched = 成套主题
settings-matched-club = 俱乐部
settings-matched-library = 书房
settings-matched-cabin = 木屋
settings-matched-salon = 沙龙
settings-matched-studio = 工作室
settings-matched-observatory = 天文台
picture-choose =
    { $use ->
        [back] 选择牌背图片…
       *[table] 选择牌桌图片…
    }
picture-remove =
    { $use ->
        [back] 移除我的牌背图片
       *[table] 移除我的牌桌图片
    }
picture-help = 支持JPEG、PNG或WebP，最大{ $megabytes } MB。图片会包含在备份中。
picture-too-large = { $name }超过{ $megabytes } MB，请选择小一些的图片。
picture-too-fine = { $name }的像素超过{ $megapixels } MP（百万像素），请选择小一些的图片。
picture-unknown = 无法将{ $name }作为图片读取，请选择JPEG、PNG或WebP文件。
picture-damaged = { $name }不完整或已损坏，请另选一份。
picture-no-webp = 此浏览器无法为Baize保存图片。请在Chrome、Edge或Firefox中选择。
