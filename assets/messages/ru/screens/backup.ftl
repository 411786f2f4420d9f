backup-screen-title = Резервная копия
backup-screen-export = Экспорт всех данных
backup-screen-export-help = Один файл с историей, календарём заданий, начатыми партиями, избранным и настройками.
backup-screen-export-button = Экспорт…
backup-screen-exporting = Собираем ваши партии…
backup-screen-exported =
    В файле { $fileName } — { $results } { $results ->
        [one] сыгранная партия
        [few] сыгранные партии
       *[other] сыгранных партий
    }, а также календарь, начатые партии и настройки.
backup-screen-exported-in-part =
    { backup-screen-exported } Чтобы файл не вышел слишком большим для импорта, { $movesLeftOut } { $movesLeftOut ->
        [one] самая старая партия записана
        [few] самые старые партии записаны
       *[other] самых старых партий записаны
    } без ходов.
backup-screen-import = Импорт резервной копии
backup-screen-import-help = Дополняет то, что уже есть. Партии не удаляются и не считаются дважды.
backup-screen-import-button = Импорт…
backup-screen-with-settings = Импортировать и настройки
backup-screen-importing = Импорт { $fileName }…
backup-screen-not-a-backup = Этот файл — не резервная копия Baize.
backup-screen-refused = { $cause } Ничего не изменено.
backup-screen-cut-off = Во время импорта страница потеряла связь с Baize, и неизвестно, завершился ли он. Запустите Baize и импортируйте файл ещё раз: дважды ничего не засчитается.
backup-screen-nothing-new = В этой копии нет ничего нового.
backup-screen-imported = Импортировано: { $news }.
backup-screen-new-results =
    { $count } { $count ->
        [one] сыгранная партия
        [few] сыгранные партии
       *[other] сыгранных партий
    }
backup-screen-new-dailies =
    { $count } { $count ->
        [one] задание
        [few] задания
       *[other] заданий
    } дня
backup-screen-new-games-in-progress =
    { $count } { $count ->
        [one] начатая партия
        [few] начатые партии
       *[other] начатых партий
    }
backup-screen-new-own-games =
    { $count } { $count ->
        [one] собственный пасьянс
        [few] собственных пасьянса
       *[other] собственных пасьянсов
    }
backup-screen-new-favourites =
    { $count } { $count ->
        [one] избранный пасьянс
        [few] избранных пасьянса
       *[other] избранных пасьянсов
    }
backup-screen-new-settings =
    { $count } { $count ->
        [one] настройка
        [few] настройки
       *[other] настроек
    }
backup-screen-kept-both =
    { $count ->
        [1] Одна начатая партия отличается от вашей, поэтому сохранены обе: партия из копии отложена ниже.
       *[other] Начатые партии ({ $count }) отличаются от ваших, поэтому сохранены все: партии из копии отложены ниже.
    }
backup-screen-imported-and-kept-both = { backup-screen-imported } { backup-screen-kept-both }
set-aside-title = Отложенные партии
set-aside-help = Если продолжить такую партию, вместо неё будет отложена ваша. Поражение не засчитывается.
set-aside-moves =
    { $count } { $count ->
        [one] ход
        [few] хода
       *[other] ходов
    }
set-aside-play = Продолжить
set-aside-discard = Удалить
set-aside-discard-title = Удалить эту партию в пасьянс «{ $variant }»?
set-aside-discard-warning = Её ходы пропадут навсегда. Результат не записывается.
