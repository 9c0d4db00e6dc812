from workbench.cli.main import main

if __name__ == "__main__":  # a worker process imports this again
    main(prog_name="workbench")
