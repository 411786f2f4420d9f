import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { settings } from '../../state/settings';
import { mountTable } from '../../table/table';
import type { Table, TableListener } from '../../table/table-api';

/** A table of a screen's own, in `container`. Without a listener it is only for watching. */
export function useTable(listener?: TableListener) {
  const container = useRef<HTMLDivElement>(null);
  const [table, setTable] = useState<Table>();
  useLayoutEffect(() => {
    const mounting = mountTable(container.current!, settings.peek(), listener);
    void mounting.then(setTable);
    return () => void mounting.then((mounted) => mounted.destroy());
  }, []);
  return { container, table };
}
