settings-looks = Mesa e cartas
settings-looks-picture = As cartas e a mesa escolhidas
settings-felt = Mesa
settings-felt-green = Verde
settings-felt-blue = Azul
settings-felt-wine = Vinho
settings-felt-slate = Ardósia
settings-felt-sand = Areia
settings-felt-walnut = Nogueira
settings-felt-leather = Couro
settings-felt-linen = Linho
settings-felt-damask = Damasco
settings-felt-midnight = Meia-noite
settings-felt-own = Minha imagem
settings-back = Verso das cartas
settings-back-navy = Marinho
settings-back-crimson = Carmim
settings-back-forest = Floresta
settings-back-plum = Ameixa
settings-back-ink = Nanquim
settings-back-deco = Déco
settings-back-engraved = Gravura
settings-back-stars = Estrelas
settings-back-tartan = Xadrez
settings-back-tiles = Azulejos
settings-back-blocks = Formas
settings-back-waves = Ondas
settings-back-orchard = Pomar
settings-back-own = Minha imagem
settings-faces = Face das cartas
settings-faces-classic = Clássica
settings-faces-modern = Moderna
settings-faces-large-print = Letra grande
settings-four-colours = Quatro cores
settings-four-colours-help = Paus azuis e ouros laranja: continuam dois naipes escuros e dois quentes.
settings-letters = Letras nas cartas
settings-dim = Escurecer cartas presas
settings-dim-help = Sombreia a carta enquanto outras a prendem.
settings-dim-never = Nunca
settings-dim-spider = No Spider
settings-dim-always = Sempre
settings-high-contrast = Seu sistema pede alto contraste, por isso todas as mesas aparecem lisas.

settings-matched = Temas prontos
settings-matched-club = Clube
settings-matched-library = Biblioteca
settings-matched-cabin = Cabana
settings-matched-salon = Salão
settings-matched-studio = Estúdio
settings-matched-observatory = Mirante

picture-choose =
    Imagem para { $use ->
        [back] o verso…
       *[table] a mesa…
    }
picture-remove =
    Remover minha imagem { $use ->
        [back] do verso
       *[table] da mesa
    }
picture-help = JPEG, PNG ou WebP, até { $megabytes } MB. Ela entra nos backups.
picture-too-large = { $name } tem mais de { $megabytes } MB. Escolha uma imagem menor.
picture-too-fine = { $name } tem mais de { $megapixels } megapixels. Escolha uma imagem menor.
picture-unknown = Não foi possível ler { $name } como imagem. Escolha um arquivo JPEG, PNG ou WebP.
picture-damaged = O arquivo { $name } está incompleto ou danificado. Escolha outra cópia dele.
picture-no-webp = Este navegador não consegue salvar uma imagem para o Baize. Escolha-a no Chrome, Edge ou Firefox.
