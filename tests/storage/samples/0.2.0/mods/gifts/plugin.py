from nyango import Choice, Interlude, Lives, MenuStage, words


def run_faster(menu):
    menu.run.change("cat.speed", add=1)


def heal(menu):
    menu.run.state(Lives).left += 1


def choices(menu):
    is_hurt = menu.run.state(Lives).left < menu.setting("cat.most_lives")
    return [
        Choice("speed", words("gifts.speed"), run_faster, icon="icon.dash", worth=1),
        Choice("life", words("gifts.life"), heal, icon="milk", enabled=is_hurt, worth=2),
    ]


GIFTS = Interlude("gifts", lambda run: MenuStage.of(run, "gifts", choices, cards=True))
