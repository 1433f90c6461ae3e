import { mount } from "../shared/mount";
import { Home } from "./Home";
import "./home.css";

mount(<Home />);
