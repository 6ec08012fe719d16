"""Where a notice is shown."""

from driver import Driver

from nyango import words


def test_a_notice_keeps_clear_of_a_stages_title():
    driver = Driver()
    driver.game.launcher.notices.append(words("notice.copied", code="CODE"))
    driver.choose("title.play")
    driver.wait(200)
    notice = next(text for text, _ in driver.texts() if "CODE" in driver.game.say(text.text))
    assert notice.y + 24 < driver.game.canvas.stage_title.y
    driver.close()
