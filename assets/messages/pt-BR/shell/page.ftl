host-lost = Esta página perdeu o contato com o Baize. Inicie o Baize de novo para continuar de onde parou.
host-regained = Esta página retomou o contato com o Baize.
host-call-unsent = Não foi possível enviar a chamada: { $cause }
clipboard-closed = Não foi possível copiar o texto, pois esta página não tem acesso à área de transferência.
screen-unloaded = Não foi possível carregar essa tela. Feche o Baize e abra-o de novo.
page-table-undrawn = Não foi possível desenhar a mesa, mas sua partida está a salvo. { $cause }
page-failed-start = O Baize não conseguiu abrir a mesa
page-title = { $game } – Baize

button-cancel = Cancelar
button-close = Fechar
button-dismiss = Dispensar
button-copied = Copiado
button-not-copied = Não copiado
