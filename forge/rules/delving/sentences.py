"""How a book tells the options of Delve's moves. See `forge.rules.sentences`."""

from forge.rules.words import gettext_noop as _

SENTENCES = {
    "Abandon the site": _("%(who)s abandons the site"),
    "Act on it": _("%(who)s acts on it"),
    "Choose your own, after a strong hit": _("%(who)s chooses an opportunity"),
    "Enter the site": _("%(who)s enters the site"),
    "Envision it": _("%(who)s envisions the danger"),
    "Go deeper": _("%(who)s goes deeper"),
    "Leave the site, with no need to escape": _("%(who)s leaves the site"),
    "Located, with a complication": _("%(who)s locates the objective, with a complication"),
    "Out of the site": _("%(who)s is out of the site"),
    "Prepare for it": _("%(who)s prepares"),
    "Rest": _("%(who)s rests"),
    "Rest too": _("%(who)s rests too"),
    "Roll on the edge column": "",
    "Roll on the shadow column": "",
    "Roll on the wits column": "",
    "You prevent it": _("%(who)s prevents it"),
    "You survive, and get out": _("%(who)s survives, and gets out"),
}
