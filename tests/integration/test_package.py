def installed(name):
    return name if name.startswith("moodlake/") else name.partition("/")[2]


def test_a_git_url_installs_every_file_of_the_packages(tools, tmp_path):
    url = f"moodlake @ git+{tools.checkout.as_uri()}"
    tools.call(tools.uv, "pip", "install", "--no-deps", "--target", tmp_path, url)
    packages = ("moodlake", "jobs", "expectations", "lakehouse", "ml")
    listing = ("git", "ls-tree", "-r", "--name-only", "HEAD", *packages)
    committed = tools.call(*listing, cwd=tools.checkout).stdout.split()
    assert committed
    assert [name for name in committed if not (tmp_path / installed(name)).is_file()] == []
