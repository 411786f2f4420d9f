toolbar-new = Новый
toolbar-daily = Задание
toolbar-more = Ещё
toolbar-game = { $game }: открыть галерею пасьянсов
toolbar-tip = { $command }{ "  " }·{ "  " }{ $keys }
toolbar-menu-state =
    { $isOn ->
        [true] Вкл.
       *[false] Выкл.
    }
shortcut-key =
    { $key ->
        [Ctrl] Ctrl
        [Cmd] Cmd
        [Alt] Alt
        [Shift] Shift
        [Enter] Enter
       *[other] { $key }
    }
remark-undo-brings-back = До первого хода кнопка «Отменить» вернёт прежнюю партию.
remark-left-daily = Это обычный расклад. Задание дня ждёт вас с того же места.
remark-left-daily-for-resumed = Это ваша начатая партия в пасьянс «{ $game }». Задание дня ждёт вас с того же места.
remark-left-brought = Загруженный расклад сохранён. Вернуться к нему можно через «Загрузить расклад».
remark-no-code = У загруженного расклада нет кода. «Копировать позицию» даст его карты текстом.
remark-code-copied = Скопировано: { $code }
remark-code = Код этого расклада: { $code }
status-deal = Расклад
status-deal-tip = Выбрать расклад
status-brought = загружен
status-daily = Задание дня
status-daily-tip = Открыть календарь
status-assisted = С помощью
status-house-rules = Свои правила
status-passes-left = Ещё проходов
status-redeals-left = Ещё пересдач
status-no-limit = без лимита
daily-back-to-game = Назад: { $game }
finish-spoken = Победа обеспечена. Нажмите F, чтобы собрать карты.
pause-title = Пауза
pause-note = Часы остановлены, партия вас дождётся.
pause-resume = Продолжить
win-title = Пасьянс сошёлся!
win-figure-spoken = { $label }: { $value }
win-spoken = { LIST($figures) }.
win-deal = Расклад { $deal }
win-another-game = Другая игра
win-calendar = Календарь
win-daily-streak =
    { $days ->
        [1] Начата новая серия
       *[other]
            { $days } { $days ->
                [one] день
                [few] дня
               *[other] дней
            } подряд
    }
win-daily-late = Выполнено не в свой день и серию не продлевает
win-best =
    { $best ->
        [first] Ваша первая победа в этом пасьянсе
        [time] Ваш рекорд по времени
        [moves] Ваш рекорд по ходам
       *[both] Ваш рекорд по времени и ходам
    }
win-tally = Побед: { $won } из { $played }
win-streak = { $wins } подряд
