settings-looks = Стол и карты
settings-looks-picture = Выбранные карты и стол
settings-felt = Стол
settings-felt-green = Зелёный
settings-felt-blue = Синий
settings-felt-wine = Бордо
settings-felt-slate = Графит
settings-felt-sand = Песок
settings-felt-walnut = Орех
settings-felt-leather = Кожа
settings-felt-linen = Лён
settings-felt-damask = Дамаск
settings-felt-midnight = Полночь
settings-felt-own = Своё фото
settings-back = Рубашка
settings-back-navy = Синяя
settings-back-crimson = Алая
settings-back-forest = Хвоя
settings-back-plum = Слива
settings-back-ink = Тушь
settings-back-deco = Ар-деко
settings-back-engraved = Гравюра
settings-back-stars = Звёзды
settings-back-tartan = Шотландка
settings-back-tiles = Изразцы
settings-back-blocks = Фигуры
settings-back-waves = Волны
settings-back-orchard = Сад
settings-back-own = Своё фото
settings-faces = Вид карт
settings-faces-classic = Классика
settings-faces-modern = Модерн
settings-faces-large-print = Крупный
settings-four-colours = Четыре цвета
settings-four-colours-help = Синие трефы и оранжевые бубны: по-прежнему две тёмные масти и две тёплые.
settings-letters = Буквы на картах
settings-dim = Затенять запертые карты
settings-dim-help = Карта темнеет, пока её держат другие.
settings-dim-never = Никогда
settings-dim-spider = В «Пауке»
settings-dim-always = Всегда
settings-high-contrast = В системе включена высокая контрастность, поэтому любой стол показан однотонным.
settings-matched = Готовые темы
settings-matched-club = Клуб
settings-matched-library = Библиотека
settings-matched-cabin = Хижина
settings-matched-salon = Салон
settings-matched-studio = Студия
settings-matched-observatory = Полночь
picture-choose =
    Фото для { $use ->
        [back] рубашки
       *[table] стола
    }…
picture-remove =
    Убрать моё фото { $use ->
        [back] с рубашки
       *[table] со стола
    }
picture-help = JPEG, PNG или WebP до { $megabytes } МБ. Входит в резервную копию.
picture-too-large = Файл { $name } больше { $megabytes } МБ. Выберите изображение поменьше.
picture-too-fine = В файле { $name } больше { $megapixels } Мп. Выберите изображение поменьше.
picture-unknown = Файл { $name } не читается как изображение. Выберите JPEG, PNG или WebP.
picture-damaged = Файл { $name } обрезан или повреждён. Выберите другую его копию.
picture-no-webp = Этот браузер не может сохранить изображение для Baize. Выберите его в Chrome, Edge или Firefox.
