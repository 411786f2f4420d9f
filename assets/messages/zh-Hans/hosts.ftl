menu-game = 游戏(&G)
menu-edit = 编辑(&E)
menu-play = 操作(&P)
menu-view = 查看(&V)
menu-window = 窗口
menu-help = 帮助(&H)
menu-licences = 许可证
menu-latest-version = 获取最新版本
menu-cut = 剪切
menu-copy = 复制
menu-paste = 粘贴
menu-select-all = 全选
menu-full-screen = 切换全屏
menu-quit =
    { $platform ->
        [darwin] 退出Baize
       *[other] 退出
    }
menu-services = 服务
menu-hide = 隐藏Baize
menu-hide-others = 隐藏其他
menu-show-all = 全部显示
menu-minimize = 最小化
menu-zoom = 缩放
menu-close-window = 关闭窗口
download-title = 保存{ $name }
download-completed = 已保存为{ $path }。
download-cancelled = 未保存{ $name }。
download-interrupted = 无法保存{ $name }。可能是磁盘已满，或文件夹为只读。
host-cannot-start-title = Baize无法启动
host-folder-taken = 另一个Baize正在使用此数据文件夹。
host-folder-taken-and-silent = 另一个Baize正在使用此数据文件夹，且没有响应。
host-cannot-show-title = Baize无法显示牌桌
host-page-failed = { $cause }（你的对局已保存。）
host-page-keeps-stopping = 窗口反复停止运行（{ $reason }）。你的对局已保存。
host-already-running = 已有Baize在使用此数据文件夹运行。
host-no-browser = 无法启动浏览器，请手动打开该地址。
