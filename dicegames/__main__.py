import sys

from dicegames.cli import main

sys.exit(main())
