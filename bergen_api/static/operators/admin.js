// Django's admin labels its search box with a picture alone.
document.getElementById("searchbar")?.setAttribute("aria-label", "Search");
