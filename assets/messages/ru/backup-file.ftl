backup-refused = { $cause } Ничего не изменено.
backup-is-empty = Этот файл пуст.
backup-not-ours = Этот файл — не резервная копия Baize.
backup-too-large = Файл больше { $megabytes } МБ, а это предел для резервной копии.
backup-newer-format = Копия создана в более новой версии Baize: версия её формата — { $version }. Чтобы импортировать её, обновите Baize.
backup-newer-game = Копия создана в более новой версии Baize: в ней есть партии в «{ $game }». Чтобы импортировать её, обновите Baize.
backup-newer-content = Копия создана в более новой версии Baize: часть данных эта версия прочитать не может. Чтобы импортировать её, обновите Baize.
backup-damaged = Резервная копия повреждена. { $cause }
backup-cut-short = Она обрывается, или в конце есть что-то лишнее.
backup-not-json = В ней нарушен формат JSON.
backup-not-json-at = В строке { $line } нарушен формат JSON.
backup-without-version = В ней не указана версия.
backup-without-content = В ней нет данных.
backup-bad-checksum = Данные не совпадают с контрольной суммой.
backup-unreadable-part =
    { $part ->
        [settings] Настройки отсутствуют или не читаются.
        [pictures] Изображения не читаются.
        [favourites] Избранное отсутствует или не читается.
        [recent] Список недавних пасьянсов отсутствует или не читается.
        [ownGames] Ваши собственные пасьянсы не читаются.
        [lessons] Список пройденных уроков не читается.
        [daily] Календарь заданий отсутствует или не читается.
        [assistedDeals] Список раскладов, с которыми помогал решатель, не читается.
        [gamesInProgress] Начатые партии отсутствуют или не читаются.
        [setAside] Отложенные партии не читаются.
        [reviews] Разборы не читаются.
       *[results] Сыгранные партии отсутствуют или не читаются.
    }
backup-unreadable-result = Результат { $number } не читается.
backup-unplayable-result = Результат { $number }. { $cause }
backup-unplayable-game = Начатая партия в пасьянс «{ $game }» не соответствует правилам.
