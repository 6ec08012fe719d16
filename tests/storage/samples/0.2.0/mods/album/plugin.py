from nyango import Page, Row, Sprite, hookimpl, state, words


@state
class Album:
    runs: int = 0


@hookimpl
def on_store(run, storage):
    storage.state(Album).runs += 1


@hookimpl
def on_run_start(run):
    if run.stored(Album).runs >= 10:
        run.change("cat.lives", add=1)


def picture(rules, stage, storage, size):
    for place in range(min(storage.state(Album).runs, size[0] // 20)):
        yield Sprite("cat.victory", 20 * place, 4)


def rows(rules, stage, storage):
    album = storage.state(Album)

    def forget():
        album.runs = 0

    return [Row(words("album.forget"), forget, value=str(album.runs))]


PAGE = Page("album", rows, picture=picture, height=24)
