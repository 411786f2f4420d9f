import { TOURS, type Tour } from '#shared/collection/tours';
import { games } from '../../state/games';
import { t } from '../../text/words';
import { Progress } from './progress';
import { Tile } from './tile';

export const Tours = () => (
  <div class="tours">
    {TOURS.map((tour) => (
      <TourRow key={tour.id} tour={tour} />
    ))}
  </div>
);

function TourRow({ tour }: { tour: Tour }) {
  const stops = tour.games.flatMap((id) => {
    const game = games.value.find(id);
    return game ? { game, note: t('tour-stop', { game: id }) } : [];
  });
  return (
    <section aria-labelledby={`tour-${tour.id}`}>
      <div class="tour-head">
        <h4 id={`tour-${tour.id}`}>{t('tour-name', { tour: tour.id })}</h4>
        <p class="soft">{t('tour-about', { tour: tour.id })}</p>
        <Progress games={stops.map(({ game }) => game)} />
      </div>
      <ol>
        {stops.map((stop) => (
          <li key={stop.game.id} class="tile">
            <Tile {...stop} isCurrent />
          </li>
        ))}
      </ol>
    </section>
  );
}
