host-lost = Cette page a perdu le contact avec Baize. Relancez Baize pour reprendre là où vous en étiez.
host-regained = Cette page a retrouvé le contact avec Baize.
host-call-unsent = Impossible d’envoyer l’appel : { $cause }
clipboard-closed = Impossible de copier le texte : cette page n’a pas accès au presse-papiers.
screen-unloaded = Impossible de charger cet écran. Fermez Baize, puis rouvrez-le.
page-table-undrawn = Impossible de dessiner la table, mais votre partie est intacte. { $cause }
page-failed-start = Baize n’a pas pu ouvrir la table
page-title = { $game } – Baize

button-cancel = Annuler
button-close = Fermer
button-dismiss = Ignorer
button-copied = Copié
button-not-copied = Non copié
