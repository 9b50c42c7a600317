/** Things that the user should know, shown until dismissed. Each comes only once. */
class Notices {
  list = $state.raw<readonly string[]>([]);
  #shown: readonly string[] = [];

  show(notice: string): void {
    if (this.#shown.includes(notice)) return;
    this.#shown = [...this.#shown, notice];
    this.list = [...this.list, notice];
  }

  dismiss(notice: string): void {
    this.list = this.list.filter((each) => each !== notice);
  }
}

export const notices = new Notices();
