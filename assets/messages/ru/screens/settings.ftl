settings-title = Настройки
settings-play = Игра
settings-clicks = Ход картой
settings-clicks-play = Щелчок
settings-clicks-select = Карта и место
settings-clicks-double = Два щелчка
settings-clicks-help =
    { $mode ->
       *[play] Щелчок отправляет карту на лучшее место.
        [select] Первый щелчок выбирает карту, второй кладёт её. Двойной делает ход сразу.
        [double] Только двойной щелчок отправляет карту на лучшее место.
    } Правый щелчок — в дом.
settings-auto-move = Автоход
settings-auto-move-off = Выкл.
settings-auto-move-safe = Без риска
settings-auto-move-always = Всегда
settings-auto-move-help =
    { $mode ->
        [off] Карты идут в дом только по вашему ходу.
       *[safe] Карта сама уходит в дом, когда уже не нужна другим.
        [always] Карта уходит в дом сразу, даже если ещё может понадобиться.
    }
settings-timed-score = Счёт на время
settings-timed-score-help = В «Косынке» время отнимает очки, а быстрая победа даёт премию.
settings-left-handed = Для левши
settings-left-handed-help = Колода будет с другой стороны.
settings-layout-picture = Выбранное расположение
settings-solver = Расклады и помощь
settings-deals = Новые расклады
settings-deals-random = Случайный
settings-deals-winnable = Решаемый
settings-deals-help = Во всех режимах, кроме случайного, сдаются только расклады, уже выигранные решателем. { $measure }
settings-motion = Анимация и звук
settings-speed = Скорость анимации
settings-speed-relaxed = Плавно
settings-speed-normal = Обычно
settings-speed-fast = Быстро
settings-speed-instant = Сразу
settings-speed-less-motion = В системе включено уменьшение движения, поэтому карты перемещаются сразу.
settings-celebration = Анимация победы
settings-celebration-help = Её прервёт любой щелчок или клавиша.
settings-celebration-still = Не показывается, пока карты перемещаются сразу.
settings-celebration-varied = Каждый раз новая
settings-celebration-trail = Прыгающие карты
settings-celebration-fireworks = Салют
settings-celebration-rosette = Розетка
settings-celebration-ribbon = Лента
settings-celebration-house = Карточный домик
settings-celebration-none = Без анимации
settings-sound = Звук
settings-sound-help = Тихий шорох карт по сукну.
settings-volume = Громкость
settings-try = Проверить
settings-try-win = Показать победу
settings-display = Экран
settings-language = Язык (Language)
settings-language-system = Как в системе
language-model-made = Этот перевод выполнен моделью ИИ, и в нём могут быть ошибки.
language-unloaded = Не удалось загрузить этот язык. Перезапустите Baize, чтобы включить его.
settings-size = Размер
settings-size-help = Для текста, кнопок и панелей. Карты всегда занимают весь стол.
settings-size-auto = Авто
settings-size-now = Размер: { $size }
settings-theme = Тема
settings-theme-system = Системная
settings-theme-light = Светлая
settings-theme-dark = Тёмная
settings-clock = Показывать время
settings-clock-help = Скрытые часы всё равно идут.
settings-score = Показывать счёт
settings-score-help = Набранные очки или деньги и банк.
settings-collection = Показывать коллекцию
settings-collection-help = Награды, а в галерее — отметки, маршруты и рекомендации.
settings-statistics = Показывать статистику
settings-statistics-help = Результаты записываются, даже если она скрыта.
