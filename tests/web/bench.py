"""Working the page as a user does."""

from playwright.sync_api import expect

expect.set_options(timeout=120_000)

DROP = """([name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def choose(bench, problem):
    bench.click("#choose")
    bench.keyboard.insert_text(problem)
    bench.click(f"#{problem}")
    expect(bench.locator("#choose")).to_contain_text(problem)


def paste(bench, code, into="#code"):
    bench.focus(into)
    bench.keyboard.press("Control+a")
    bench.keyboard.insert_text(code)


def drop(bench, name, content):
    bench.evaluate(DROP, [name, list(content)])


def press(bench, *keys):
    for key in keys:
        bench.keyboard.press(key)


def judge(bench, code, verdict):
    paste(bench, code)
    bench.keyboard.press("Control+Enter")
    shows(bench, verdict)


def shows(bench, verdict):
    expect(bench.locator(".outcome:not(.stale, .waiting) .verdict h2:visible")).to_contain_text(
        verdict
    )


def holds(bench, text, box="#code"):
    expect(bench.locator(box)).to_have_value(text)


def select_line(bench, number):
    bench.focus("#code")
    press(bench, "Control+Home", *["ArrowDown"] * (number - 1), "Shift+End")


def is_saved(bench):
    expect(bench.locator("#detected")).to_contain_text("saved")


def is_open(bench, problem):
    expect(bench.locator("#choose")).to_contain_text(problem or "Choose a problem")


def earlier_labels(bench):
    return bench.locator("#earlier option").all_text_contents()[1:]


def reachable(bench):
    """The open problem's draft, and what each entry of Earlier code puts in the editor."""
    texts = [bench.input_value("#code")]
    for label in earlier_labels(bench):
        bench.select_option("#earlier", label=label)
        texts.append(bench.input_value("#code"))
    return texts
