storage-not-saving =
    Игра не сохраняется: { $cause ->
        [full] диск заполнен.
        [read-only] диск доступен только для чтения.
        [unread] Baize не может прочитать данные в { $folder } и не станет их перезаписывать.
       *[refused] Baize не может записывать в { $folder }.
    } Можно играть дальше: сохранение возобновится при первой возможности.
storage-saving-again = Игра снова сохраняется.
storage-not-reading = Baize не может прочитать часть данных в { $folder }, поэтому некоторых партий и рекордов пока может не быть. Попытки продолжаются.
storage-reading-again = Ваши файлы снова читаются.
storage-arrived = Данные в { $folder } прочитаны, и к ним добавлено всё, что вы сыграли за это время.
storage-rewritten = Ваши файлы исчезли из { $folder }. Всё, что было в памяти Baize, записано заново. Записи старых партий могли пропасть.
storage-damaged =
    Файл с { $title } { $fault ->
        [missing] не найден.
        [newer] записан более новой версией Baize.
       *[damaged] повреждён.
    } { $hasGoodCopy ->
        [true] Используется его последняя исправная копия.
       *[false] Исправной копии не нашлось.
    }{ $isKeptAside ->
        [true] { " " }Такие файлы Baize хранит в { $folder }.
       *[false] { "" }
    }
storage-bad-settings = Не удалось прочитать настройки: { LIST($names, style: "narrow") }. Используются значения по умолчанию.

## Instrumental, after «Файл с».

file-own-picture = вашим изображением
file-settings = вашими настройками
file-library = избранными и недавними пасьянсами
file-results = вашими результатами за месяц
file-replays = ходами некоторых сыгранных партий
file-reviews = разборами некоторых сыгранных партий
file-game = вашей партией в пасьянс «{ $game }»
file-daily-game = вашим заданием дня
file-brought-game = загруженным раскладом
file-daily = вашими заданиями дня
file-assisted = раскладами, в которых помогал решатель,
file-deals = решаемыми раскладами пасьянса «{ $game }»
file-window = размером и положением окна
