/** Things that the user should know, shown until dismissed. Each is told only once. */
class Notices {
  list = $state.raw<readonly string[]>([]);
  #told: readonly string[] = [];

  tell(notice: string): void {
    if (this.#told.includes(notice)) return;
    this.#told = [...this.#told, notice];
    this.list = [...this.list, notice];
  }

  dismiss(notice: string): void {
    this.list = this.list.filter((each) => each !== notice);
  }
}

export const notices = new Notices();
