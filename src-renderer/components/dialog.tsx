import './dialog.css';
import { X } from 'lucide-preact';
import { createContext, type ComponentChildren } from 'preact';
import { useContext, useId, useLayoutEffect, useRef } from 'preact/hooks';
import { closeScreen, type ScreenName } from '../state/screens';
import { t } from '../text/words';
import { IconButton } from './button';
import { Toasts } from './toasts';

/** The screen that a dialog belongs to. The top one shows the notices, since it hides the rest. */
export const OwnScreen = createContext<{ name: ScreenName; isTop: boolean } | null>(null);

interface DialogProps {
  title: string;
  /** `small` and `medium` are as tall as their content; `large` and `full` keep one height. */
  size?: 'small' | 'medium' | 'large' | 'full';
  class?: string;
  /** Controls in the title's row. */
  header?: ComponentChildren;
  /** Buttons, with the main one last. */
  footer?: ComponentChildren;
  /** The content lays out and scrolls its own panes. */
  bare?: boolean;
  /** The focus starts on an answer, so a screen reader is told the content first. */
  isQuestion?: boolean;
  /** For a dialog that is not itself a screen. */
  onClose?: () => void;
  onKeyDown?: (event: KeyboardEvent) => void;
  children: ComponentChildren;
}

/** Modal for as long as it is rendered. The element marked `autofocus` is focused first. */
export function Dialog(props: DialogProps) {
  const { title, size = 'medium', header, footer, bare, onClose = closeScreen } = props;
  const element = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const titleId = useId();
  const bodyId = useId();
  const around = useContext(OwnScreen);
  const screen = props.onClose ? null : around;

  useLayoutEffect(() => {
    const dialog = element.current!;
    const opener = document.activeElement;
    // A caret left behind would slip into the dialog, and Orca would then skip the title.
    getSelection()?.removeAllRanges();
    dialog.showModal();
    if (!dialog.querySelector('[autofocus]')) {
      const start = '.dialog-body[tabindex], [role="tab"][aria-selected="true"]';
      const first = dialog.querySelector<HTMLElement>(start) ?? dialog.querySelector('h2')!;
      first.focus({ preventScroll: true });
      // Opening has already focused the first control, wherever that lies.
      dialog.scrollTop = 0;
    }
    return () => {
      dialog.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  return (
    <dialog
      ref={element}
      class={`dialog floating ${size} ${props.class ?? ''}`}
      data-screen={screen?.name}
      aria-labelledby={titleId}
      aria-describedby={props.isQuestion ? bodyId : undefined}
      tabIndex={-1}
      onKeyDown={props.onKeyDown}
      onCancel={(event) => {
        // A file picker's own cancel event bubbles up to here.
        if (event.target === element.current) onClose();
      }}
      // A browser may close it without a cancel event, as on a second Escape in a row.
      onClose={() => element.current && onClose()}
      onPointerDown={(event) => (pressedOutside.current = event.target === element.current)}
      onClick={(event) => {
        if (pressedOutside.current && event.target === element.current) onClose();
      }}
    >
      <div class="dialog-header">
        {/* Live, because Orca misses a dialog's name when its last place goes inert with the table. */}
        <h2 id={titleId} tabIndex={-1} aria-live="polite">
          {title}
        </h2>
        {header}
        <IconButton class="dialog-close" icon={X} label={t('button-close')} onClick={onClose} />
      </div>
      {/* It takes the focus so that it can be scrolled. Unnamed, it would be read out in one breath. */}
      <div
        id={bodyId}
        aria-live={props.isQuestion ? 'polite' : undefined}
        class={bare ? 'dialog-body bare' : 'dialog-body'}
        {...(!bare && { tabIndex: 0, role: 'group', 'aria-labelledby': titleId })}
      >
        {props.children}
      </div>
      {footer && <div class="dialog-footer">{footer}</div>}
      {screen?.isTop && <Toasts />}
    </dialog>
  );
}
