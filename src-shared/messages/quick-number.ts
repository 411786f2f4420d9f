import { FluentNumber, type Scope } from '@fluent/bundle';

/**
 * The first use of `Intl.NumberFormat` takes 50 ms, too long for the start. The table needs only
 * small counts and the clock, which all our languages write in the same digits.
 */
export class QuickNumber extends FluentNumber {
  override toString(scope?: Scope): string {
    const { minimumIntegerDigits = 1, ...others } = this.opts;
    const digits = String(this.value).padStart(minimumIntegerDigits, '0');
    const isPlain = /^\d{1,3}$/.test(digits) && Object.keys(others).length === 0;
    return isPlain ? digits : super.toString(scope);
  }
}
